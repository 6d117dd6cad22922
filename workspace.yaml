load_from:
  - python_module:
      module_name: riftcoach.definitions
      attribute: definitions
      location_name: riftcoach
