"""Versus on screen: choosing a rival, the two wells, the result, and the demo behind the home screen."""
