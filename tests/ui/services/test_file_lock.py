from types import SimpleNamespace

from rentz_desktop.ui.services import file_lock


def test_windows_knows_its_own_lock_by_the_short_name_in_capitals(tmp_path, monkeypatch):
    monkeypatch.setattr(file_lock, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setenv("COMPUTERNAME", "LAPTOPUL-BUNICI")
    for computer, other in (("LAPTOPUL-BUNICI", ""), ("BIROU", "BIROU")):
        (tmp_path / "m.lock").write_text(f"123\nrentz\n{computer}\n")
        assert file_lock.FileLock(tmp_path / "m.lock").other_computer == other
