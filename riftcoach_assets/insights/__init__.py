"""A report's sections. Each module gives claims and page blocks, and `order.py` lists them."""
