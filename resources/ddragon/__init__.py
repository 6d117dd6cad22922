"""Data Dragon: Riot's names and recipes for champions, items, runes and spells, by patch."""

from resources.ddragon.files import Item
from resources.ddragon.static import StaticData
from resources.ddragon.versions import DataDragon

__all__ = ["DataDragon", "Item", "StaticData"]
