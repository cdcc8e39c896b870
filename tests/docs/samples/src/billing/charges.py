def checkout(account, total):
    if account.frozen:
        return "frozen"
    try:
        charge(account, total)
    except ValueError:
        return "free"
    return "paid"


def charge(account, amount):
    if amount <= 0:
        raise ValueError("nothing to charge")
    post(account, amount)


def post(account, amount):
    if account.currency == "EUR":
        amount = convert(amount)
    account.entries.append(amount)


def convert(amount):
    return round(amount * 0.9, 2)
