"""Law, Chaos and Neutral points, and the deeds that earn them."""
