"""Cards, rules, arithmetic, the checker and the solver. No Qt, no input or output."""
