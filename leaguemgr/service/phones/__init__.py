"""What serving phones needs, apart from the web: addresses, choices, and the front desk."""
