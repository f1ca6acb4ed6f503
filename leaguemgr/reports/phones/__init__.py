"""What phones show to members, and what the organiser sees of them."""
