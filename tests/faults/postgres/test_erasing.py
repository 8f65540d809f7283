import psycopg

from tests.support.table import Table


def test_an_erased_campaigns_text_is_in_no_tables_file(cluster, make_server):
    site = make_server(DATABASE_URL=cluster.url).start()

    def files_holding(text):
        with psycopg.connect(cluster.url, autocommit=True) as database:
            database.execute("CHECKPOINT")
        return [file for file in (cluster.data / "base").glob("*/*") if text in file.read_bytes()]

    with Table(site) as table:
        table.do("note", text="Tanelorn is besieged")
    assert files_holding(b"Tanelorn")
    site.run("erase-campaign", table.id, "--yes")
    assert files_holding(b"Tanelorn") == []
