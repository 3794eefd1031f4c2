"""Points out work that shares what is rare. It reads notebooks as text, and runs none of their code."""
