"""The parts that modes are made of."""
