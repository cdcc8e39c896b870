// Stands, inside a lambda, for an array whose size is known only at run time.

namespace askback {

template <class T, std::size_t rank>
struct View {
  T* first;
  std::size_t bytes[rank];  // of the whole, of a row, of a row of that, and so on

  template <class Index>
  decltype(auto) operator[](const Index& index) const {
    long long at = index, rows = size();
    if (at < 0 || at >= rows) bad_index("std::array<T, N>::operator[]", at, rows);
    if constexpr (rank == 1) {
      return first[at];
    } else {
      View<T, rank - 1> row{first + at * (bytes[1] / sizeof(T))};
      std::copy(bytes + 1, bytes + rank, row.bytes);
      return row;
    }
  }
  std::size_t size() const { return bytes[0] ? bytes[0] / (rank > 1 ? bytes[1] : sizeof(T)) : 0; }
  operator T*() const { return first; }
  T* begin() const {
    static_assert(rank == 1, "use an index for the rows of this array inside a lambda");
    return first;
  }
  T* end() const { return begin() + size(); }
};

template <class T, class... Bytes>
View<T, sizeof...(Bytes)> viewed(T* first, Bytes... bytes) {
  return {first, {bytes...}};
}

template <class T>
std::size_t size_of(const T&) {
  return sizeof(T);
}
template <class T, std::size_t rank>
std::size_t size_of(const View<T, rank>& view) {
  return view.bytes[0];
}

}  // namespace askback
