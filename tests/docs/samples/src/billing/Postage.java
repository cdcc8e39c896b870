class Postage {
    int price(Object parcel) {
        if (parcel instanceof Letter) {
            return 1;
        } else if (parcel instanceof Box) {
            return 5;
        } else if (parcel instanceof Crate) {
            return 40;
        }
        return 0;
    }
}
