"""How hard people find a hand: the model, its features and its weights."""
