"""A `.zip` as a spec."""

import zipfile

import pytest

import cxkit
from cxkit.board import Position
from cxkit.models.shipped import read_shipped

SOURCE = "from helper import MOVE\ndef agent(obs, config, more=0):\n    return MOVE + more\n"


def move_of(spec):
    position = Position.from_moves("")
    return cxkit.load(str(spec))(position.observation(), position.configuration())


@pytest.fixture
def packed(tmp_path):
    with zipfile.ZipFile(tmp_path / "work.zip", "w") as archive:
        archive.writestr("work/main.py", SOURCE.replace("more=0", "*, more=0"))
        archive.writestr("work/helper.py", "MOVE = 2")
    return tmp_path / "work.zip"


def test_it_is_named_like_any_archive(packed):
    assert [move_of(f"{packed}{end}") for end in ("", ":agent", ":agent:more=3")] == [2, 2, 5]


def test_it_exports_to_an_archive_that_kaggle_takes(packed, tmp_path):
    assert move_of(cxkit.export(packed, tmp_path / "out.tar.gz", verify=False, quiet=True)) == 2


def test_a_damaged_one_is_named(packed):
    packed.write_bytes(packed.read_bytes()[:60])
    with pytest.raises(cxkit.InputError, match=r"work\.zip is not a readable \.zip"):
        move_of(packed)


def test_a_model_that_is_called_zip_is_still_a_model(tmp_path):
    (tmp_path / "model.zip").write_bytes(read_shipped("ntuple-6x7x4.npz"))
    assert move_of(f"{tmp_path / 'model.zip'}:nodes=1") == move_of("learned")
