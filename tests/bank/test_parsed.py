from askback.bank.parsed import kept


def test_a_parse_is_kept_until_its_source_changes_or_the_copy_is_damaged(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    source, parses = tmp_path / "words", []

    def parse():
        parses.append(source.read_text())
        return parses[-1].split()

    source.write_text("a b")
    assert [kept("words", [source], list[str], parse) for _ in "12"] == [["a", "b"]] * 2
    source.write_text("a b c")
    assert kept("words", [source], list[str], parse) == ["a", "b", "c"]
    [copy] = (tmp_path / "cache").rglob("*.msgpack")
    copy.write_bytes(copy.read_bytes()[:-1])
    assert kept("words", [source], list[str], parse) == ["a", "b", "c"]
    assert parses == ["a b", "a b c", "a b c"]
