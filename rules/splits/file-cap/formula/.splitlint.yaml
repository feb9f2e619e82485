model: formula
