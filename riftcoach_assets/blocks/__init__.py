"""What a page is made of: tables, charts and the coach's text."""
