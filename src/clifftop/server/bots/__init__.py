"""The processes in which the computer thinks, and how they are shared out."""
