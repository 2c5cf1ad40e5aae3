"""The ES modules that draw the explorers and the forms, and the widget that loads them."""
