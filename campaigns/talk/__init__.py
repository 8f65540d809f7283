"""The talk box, and calling a member's attention to what is meant for them."""
