"""Every common layer and tensor operation at real networks' sizes, in GPU time."""
