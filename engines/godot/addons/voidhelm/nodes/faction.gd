@tool
@icon("../icons/faction.svg")
class_name VoidhelmFaction
extends Resource
## One side's friends, enemies and settings, for [member VoidhelmWorld.factions].
##
## A faction needs one only if it differs from the default. Relations are mutual, so it is enough
## for one of two factions to name the other.

## The name that its pilots and stations give as their faction.
@export var name := &""
## If on, it is neutral to each faction that it does not name, even in a world that is
## [member VoidhelmWorld.hostile_by_default]: for traders and civilians.
@export var is_peaceful := false
## The factions that it fights.
@export var enemies: Array[StringName] = []
## The factions that it helps, and whose ports repair its ships.
@export var friends: Array[StringName] = []
## The factions that it leaves alone.
@export var neutrals: Array[StringName] = []
## The settings of its ships, such as their skill, and whether it has a commander.
@export var settings: VoidhelmSettings
