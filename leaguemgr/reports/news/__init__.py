"""What members are told after a close."""
