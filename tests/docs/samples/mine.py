def widest_swing(readings):
    return max(readings) - min(readings)
