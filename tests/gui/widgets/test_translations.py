import re
from string import Formatter
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QLocale, QTranslator

from gridwright.gui.widgets.language import CONTEXT, system_language
from support.catalogue import FILES, ROOT, templates


def fields(template):
    return {name for _, name, _, _ in Formatter().parse(template) if name}


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_every_text_is_translated_with_its_fields_and_compiled(qapp, path):
    messages = ElementTree.parse(path).iter("message")
    translated = {message.findtext("source"): message.findtext("translation") for message in messages}
    assert set(translated) == set(templates()), "run: python3 run.py translate"
    compiled = QTranslator()
    assert compiled.load(str(path.with_suffix(".qm")))
    for source, translation in translated.items():
        assert translation and compiled.translate(CONTEXT, source) == translation, source
        assert fields(translation) == fields(source), source


def test_the_chinese_keeps_to_its_terms_and_punctuation():
    catalogue = ElementTree.parse(ROOT / "assets/translations/gridwright_zh_CN.ts")
    texts = [translation.text for translation in catalogue.iter("translation")]
    assert [
        text for text in texts if re.search(r'[一-鿿][,.:;?!"](?! 列])|[一-鿿][A-Za-z0-9]|[A-Za-z0-9][一-鿿]', text)
    ] == []
    for path in [*ROOT.glob("assets/packages/*/*.zh.md"), ROOT / "assets/packages/words.yaml"]:
        texts += path.read_text("utf-8").splitlines()
    table = re.findall(r"\| ([^|]+) \|$", (ROOT / "assets/translations/README.md").read_text("utf-8"), re.MULTILINE)
    banned = "、".join(table[1:]).split("、")
    assert "单击" in banned and [(word, text) for word in banned for text in texts if word in text] == []


@pytest.mark.parametrize(("system", "ours"), [("zh_CN", "zh_CN"), ("zh_TW", "zh_CN"), ("en_GB", "en"), ("de_DE", "en")])
def test_the_language_follows_the_system(monkeypatch, system, ours):
    monkeypatch.setattr(QLocale, "system", lambda: QLocale(system))
    assert system_language() == ours
