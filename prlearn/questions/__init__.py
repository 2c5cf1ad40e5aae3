"""Questions with fresh numbers, and the marking that names a wrong answer's mistake."""
