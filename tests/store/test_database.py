import pytest

from mallcop.errors import StoreError
from mallcop.store.database import Database


def test_migrations_run_once_in_order_and_whole(tmp_path):
    path = tmp_path / "state.db"
    (tmp_path / "001.sql").write_text("CREATE TABLE t (a); INSERT INTO t VALUES (1);")
    Database(path, tmp_path)
    (tmp_path / "002.sql").write_text("INSERT INTO t VALUES (2); nonsense;")
    with pytest.raises(StoreError):
        Database(path, tmp_path)
    (tmp_path / "002.sql").write_text("INSERT INTO t VALUES (2);")
    assert Database(path, tmp_path).execute("SELECT a FROM t") == [(1,), (2,)]

    (tmp_path / "002.sql").unlink()
    with pytest.raises(StoreError, match="newer mallcop"):
        Database(path, tmp_path)
