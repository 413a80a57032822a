"""Whole models, issued as Torch7's `nn` would issue them, beside eager PyTorch."""
