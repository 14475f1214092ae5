"""The coach on screen: advice in practice, and analysis in the replay viewer."""
