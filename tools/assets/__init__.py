"""What makes the art, the sounds and the pictures in the manual."""
