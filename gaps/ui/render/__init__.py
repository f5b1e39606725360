"""From lists of images to pixels, and the images themselves."""
