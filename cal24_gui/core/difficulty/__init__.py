"""How hard people find a hand: the model, and the trees of steps that it weighs."""
