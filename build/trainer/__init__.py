"""A fast model of Horrified in C++, on which `strong` learns to judge a position. See train_strong.py."""
