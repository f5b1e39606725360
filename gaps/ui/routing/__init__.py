"""Makes each scene and gives it what it uses. Scenes are imported when first needed, to spare the launch."""
