def add_to(rooms):
    pass
