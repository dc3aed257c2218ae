"""Every sound, synthesised: `python -m art.common.sounds`, from build/."""
