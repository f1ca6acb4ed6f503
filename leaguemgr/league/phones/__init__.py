"""Results sent from phones: taking them in, working out how they stand, and deciding them."""
