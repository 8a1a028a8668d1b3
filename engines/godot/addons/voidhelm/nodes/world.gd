@tool
@icon("../icons/world.svg")
class_name VoidhelmWorld
extends Node
## The base of [VoidhelmWorld2D] and [VoidhelmWorld3D], which run the AI of a scene's ships.
##
## In each physics frame it reads every body, lets the pilots decide, moves the bodies, fires, and
## emits signals. It stops while the tree is paused, and follows [member Engine.time_scale].

## Emitted for each event of the library. Beside the fields of that, [param event] has its
## [code]name[/code], such as [code]&"lock_changed"[/code], the reason as [code]why[/code], and the
## nodes [code]member[/code] and [code]other_member[/code], which may be null.
signal event_received(event: Dictionary)
## Emitted when any ship or object is destroyed. [param attacker] may be null.
signal member_destroyed(member: VoidhelmEntity, attacker: VoidhelmEntity)
## Emitted when an objective is met, or has failed.
signal objective_ended(objective: StringName, faction: StringName, met: bool)
## Emitted when a step of the mission speaks. [param speaker] may be null.
signal said(speaker: VoidhelmEntity, text: String)
## Emitted by [method load_game], with what the game gave to [method save_game].
signal loaded(extra: Dictionary)
## Emitted before [signal loaded] for each ship or object that was gone and has been made again, so
## that the game can connect its signals.
signal respawned(member: VoidhelmMember)

## How two factions treat each other.
enum Relation {
	NEUTRAL, ## They leave each other alone.
	ENEMY, ## They fight.
	FRIEND, ## They help each other.
}

const _AppliedSettings := preload("../support/applied_settings.gd")
const _AtomicFile := preload("../support/atomic_file.gd")
const _Catalogue := preload("../support/catalogue.gd")
const _Damage := preload("../support/damage.gd")
const _Errors := preload("../support/errors.gd")
const _Events := preload("../support/events.gd")
const _Gunnery := preload("../support/gunnery.gd")
const _Mission := preload("../support/mission.gd")
const _Recording := preload("../support/recording.gd")
const _SavedGame := preload("../support/saved_game.gd")

const _GROUP := &"_voidhelm_worlds"
# In pixels, this puts an escort 180 from its leader and a patrol 300 from its base: on the screen.
const _PIXEL_LENGTH_SCALE := 3.0
# The longest step that the library takes, in seconds.
const _MAX_STEP := 1.0

## If on, factions are enemies unless [member factions] or [method set_relation] says otherwise.
## If off, they are neutral. Those of the [member scenario] are to each other as that says.
@export var hostile_by_default := true
## The factions that have friends, settings or a commander. Read when the world starts.
@export var factions: Array[VoidhelmFaction] = []:
	set(value):
		factions = value
		update_configuration_warnings()
## The settings of every ship. Unless one is set, the pilots are [code]regular[/code].
@export var settings: VoidhelmSettings:
	set(value):
		settings = value
		if _api:
			_applied[0].follow(settings)
## A YAML file of classes, weapons, factions and settings. Its ships and objects are not made.
## Changing it while the game runs changes the ships that use it.
@export var scenario: VoidhelmScenario:
	set(value):
		if scenario:
			scenario.changed.disconnect(_reload_scenario)
		scenario = value
		if scenario:
			scenario.changed.connect(_reload_scenario)
		_reload_scenario()
## Nodes, such as cameras, near which ships decide most often. Far from them all, ships go by the
## setting [code]far_think_interval[/code]. With none, every ship counts as near.
@export var points_of_interest: Array[Node] = []
## While on, nothing is decided, flown or fired. Rigid bodies coast on, unless the tree is paused.
@export var paused := false
## The seed of the pilots' choices and of the scatter of shots. Read when the world starts.
@export var random_seed := 1
## Multiplies the default distances, such as that of an escort or a patrol. At 0 it comes from the
## [member scenario] if there is one; else it is 3 in 2D, and comes from the first ships in 3D.
## Read when the world starts.
@export_range(0, 100, 0.01, "or_greater") var length_scale := 0.0

## The library's world, with every call of the C API. It takes [member VoidhelmMember.id].
var api: VhWorld:
	get:
		if not _api:
			_start()
		return _api

var _api: VhWorld
var _bodies: VhBodies
var _catalogue: _Catalogue
var _damage: _Damage
var _events: _Events
var _gunnery: _Gunnery
var _recording: _Recording
var _parsed: VhScenario
var _members: Dictionary[int, VoidhelmMember] = {}
var _applied: Dictionary[int, _AppliedSettings] = {}
# Rises with each load, so that a frame in which the game loads can drop the rest of its events.
var _loads := 0
var _follows_points := false


## The world for a node: of those with its dimensions, the nearest in the tree. May be null.
static func find(node: Node) -> VoidhelmWorld:
	if not node.is_inside_tree():
		return null
	var spatial := node if node is Node2D or node is Node3D else node.get_parent()
	var unfit := 3 if spatial is Node2D else 2 if spatial is Node3D else 0
	var worlds := node.get_tree().get_nodes_in_group(_GROUP).filter(
			func(world: VoidhelmWorld) -> bool: return world._get_dimensions() not in [0, unfit])
	while node and worlds:
		for world: VoidhelmWorld in worlds:
			if (node == world or node.is_ancestor_of(world)) and not world.is_queued_for_deletion():
				return world
		node = node.get_parent()
	return null


func _notification(what: int) -> void:
	if Engine.is_editor_hint():
		return
	match what:
		NOTIFICATION_ENTER_TREE:
			add_to_group(_GROUP)
			_admit_waiting.call_deferred()
		NOTIFICATION_READY:
			set_physics_process(true)
		NOTIFICATION_PHYSICS_PROCESS:
			_step(minf(get_physics_process_delta_time(), _MAX_STEP))
		NOTIFICATION_EXIT_TREE:
			stop_recording()
		NOTIFICATION_PREDELETE:
			for member: VoidhelmMember in _members.values():
				member._forget()
				member.add_to_group(VoidhelmMember._WAITING)


func _get_configuration_warnings() -> PackedStringArray:
	var warnings := PackedStringArray()
	if not _get_dimensions():
		warnings.append("This is only a base class. Use VoidhelmWorld2D or VoidhelmWorld3D.")
	var names: Array[StringName] = []
	for faction in factions:
		if not faction or not faction.name:
			warnings.append("An entry of Factions has no name.")
		elif faction.name in names:
			warnings.append('Factions lists "%s" twice.' % faction.name)
		else:
			names.append(faction.name)
	for sibling in get_parent().get_children() if get_parent() else []:
		if sibling != self and sibling is VoidhelmWorld:
			if (sibling as VoidhelmWorld)._get_dimensions() == _get_dimensions():
				warnings.append("Another world has the same parent. Ships join only the first.")
	return warnings


## The id of a faction, which is made if it is new; 0 for an empty name.
func get_faction_id(faction: StringName) -> int:
	var id := api.find(Voidhelm.ID_FACTION, faction) if faction else 0
	if id or not faction:
		return id
	var others := _api.list(Voidhelm.ID_FACTION)
	var added: Variant = _Errors.attempt(self, _api.add_faction.bind(faction))
	if added and hostile_by_default and not _is_peaceful(faction):
		for other in others:
			if not _is_peaceful(_api.name(other)):
				_api.set_faction_relation(added, other, Relation.ENEMY)
	return added if added else 0


## Makes two factions enemies, friends or neutral, both ways.
func set_relation(one: StringName, other: StringName, relation: Relation) -> bool:
	var ids := [get_faction_id(one), get_faction_id(other)]
	return _Errors.attempt(self, api.set_faction_relation.bind(ids[0], ids[1], relation)) != null


## How two factions treat each other.
func get_relation(one: StringName, other: StringName) -> Relation:
	if not (one and other):
		return Relation.NEUTRAL
	return api.get_faction_relation(get_faction_id(one), get_faction_id(other)) as Relation


## Sets one setting for every ship to a number, a bool or a word. Null restores its default.
func set_setting(setting: StringName, value: Variant) -> bool:
	return _AppliedSettings.set_one(self, api, 0, setting, value)


## As [method set_setting], for one faction.
## [codeblock]
## world.set_faction_setting(&"pirates", &"pilot", "ace")
## world.set_faction_setting(&"pirates", &"commander", "aggressive")
## [/codeblock]
func set_faction_setting(faction: StringName, setting: StringName, value: Variant) -> bool:
	var id := get_faction_id(faction)
	if not id:
		return _Errors.report(self, "a faction needs a name")
	return _AppliedSettings.set_one(self, api, id, setting, value)


## The pilots of a faction, or of all.
func get_pilots(faction := &"") -> Array[VoidhelmPilot]:
	_admit_waiting()
	var pilots: Array[VoidhelmPilot] = []
	for member: VoidhelmMember in _members.values():
		var pilot := member as VoidhelmPilot
		if pilot and (not faction or faction == pilot.faction):
			pilots.append(pilot)
	return pilots


## The node that has an id of the library's, or null.
func get_member(id: int) -> VoidhelmMember:
	return _members.get(id)


## The library's id for a member, its body or a node under that; 0 if it is not in this world.
func get_id(target: Variant) -> int:
	if typeof(target) == TYPE_INT:
		return target
	if not (is_instance_valid(target) and target is Node):
		return 0
	var member := VoidhelmMember.of(target)
	if not member or member.world != self:
		return 0
	var obstacle := member as VoidhelmObstacle
	return obstacle._get_id_of(target) if obstacle else member.id


## The seconds for which the world has run.
func get_time() -> float:
	return api.time()


## Gives a faction an objective, which ends with [signal objective_ended]. Each condition has the
## fields of the library's, with nodes for ids and names for factions; or it is
## [code]all[/code], [code]any[/code] or [code]not[/code], with an array of conditions.
## [codeblock]
## world.add_objective(&"escort", &"player",
##         {kind = "docked", subject = $Trader}, {kind = "destroyed", subject = $Trader})
## [/codeblock]
func add_objective(
		objective: StringName, faction: StringName, met: Dictionary, fails := {}
) -> bool:
	return _Mission.new(self).add_objective(objective, get_faction_id(faction), met, fails)


## Adds a condition as [method add_objective] takes it, and gives its number for the
## [code]schedule_mission_*[/code] calls of [member api]; 0 if it is refused.
func add_condition(condition: Dictionary) -> int:
	return _Mission.new(self).add_condition(condition)


## Says in plain English how each objective stands.
func explain_mission() -> String:
	return api.explain_mission()


## Says in plain English what a faction's commander plans, and why.
func explain_commander(faction: StringName) -> String:
	return api.explain_commander(get_faction_id(faction))


## Saves the AI, the hulls, the bodies and the shots in flight, with [param extra] for the game's
## own plain data. An older file is replaced only once the new one is whole.
func save_game(path: String, extra := {}) -> Error:
	return _SavedGame.new(self).save(path, extra) if _prepare_for("save_game") else ERR_UNCONFIGURED


## Loads what [method save_game] wrote, and emits [signal loaded]. Nodes are matched by their paths.
## A missing one is made again, and the bodies of members that the file lacks are freed.
## A file that is refused changes nothing.
func load_game(path: String) -> Error:
	return _SavedGame.new(self).load(path) if _prepare_for("load_game") else ERR_UNCONFIGURED


## Starts a replay, which [code]voidhelm view FILE[/code] opens. The file appears when
## [method stop_recording] is called, a game is loaded, or the world leaves the tree.
func start_recording(path: String) -> Error:
	if not _prepare_for("start_recording"):
		return ERR_UNCONFIGURED
	stop_recording()
	var file := _AtomicFile.new(path)
	if file.error:
		_Errors.report(self, "cannot write %s: %s" % [path, error_string(file.error)])
	else:
		_recording = _Recording.new(api, file, path.get_file().get_basename())
	return file.error


## Finishes the replay, if one is being recorded.
func stop_recording() -> Error:
	var error := _recording.finish() if _recording else OK
	_recording = null
	if error:
		_Errors.report(self, "cannot write the replay: %s" % error_string(error))
	return error


## Whether a replay is being recorded.
func is_recording() -> bool:
	return _recording != null


# 2 or 3; and 0 for this base class, which nothing joins.
func _get_dimensions() -> int:
	return 0


func _apply_bounds() -> void:
	pass


func _start() -> void:
	if _api or Engine.is_editor_hint():
		return
	var parsed := _parse_scenario()
	var def := parsed.world_def() if parsed else {}
	var scale: float = length_scale if length_scale else def.get("length_scale", 0.0)
	if not (scale or parsed) and _get_dimensions() == 2:
		scale = _PIXEL_LENGTH_SCALE
	_api = VhWorld.create({
		dimensions = _get_dimensions(), length_scale = maxf(scale, 0), seed = absi(random_seed),
	})
	_bodies = VhBodies.create(_api)
	_catalogue = _Catalogue.new(_api)
	_damage = _Damage.new(self)
	_events = _Events.new(self)
	_gunnery = _Gunnery.new(self)
	set_setting(&"pilot", null)
	_apply_bounds()
	_take_scenario(parsed)
	for faction in factions:
		if faction and faction.name:
			_relate(faction)
	_follow_settings(false)


func _step(delta: float) -> void:
	if paused or delta <= 0 or not _api:
		return
	_gunnery.advance(delta)
	if not is_inside_tree():
		return
	_damage.advance(delta)
	_tell_points_of_interest()
	_bodies.step(delta)
	var loads := _loads
	var events := _api.take_events()
	if _recording:
		for event: Dictionary in events:
			_recording.write_event(event)
		_recording.write_frame(_gunnery.list_for_replay)
	_gunnery.fire_triggers()
	for event: Dictionary in events:
		if loads == _loads and is_inside_tree():
			_events.dispatch(event)


# Points that came from the scenario or through `api` stand until a node is named.
func _tell_points_of_interest() -> void:
	if not (points_of_interest or _follows_points):
		return
	var places := []
	for node: Variant in points_of_interest:
		if not (is_instance_valid(node) and (node as Node).is_inside_tree()):
			continue
		if node is Node2D and _get_dimensions() == 2:
			places.append((node as Node2D).global_position)
		elif node is Node3D and _get_dimensions() == 3:
			places.append((node as Node3D).global_position)
	_follows_points = not points_of_interest.is_empty()
	_Errors.attempt(self, _api.set_points_of_interest.bind(places))


# Becomes a loaded world. It keeps its `api`, which the game may hold.
func _replace(other: VhWorld, catalogue_ids: Dictionary) -> void:
	_loads += 1
	_api.copy_from(other)
	_bodies = VhBodies.create(_api)
	_catalogue.ids = catalogue_ids
	_members.clear()
	_follow_settings(true)


func _follow_settings(are_in_force: bool) -> void:
	var by_scope: Dictionary[int, VoidhelmSettings] = {0: settings}
	for faction in factions:
		if faction and faction.name:
			by_scope[get_faction_id(faction.name)] = faction.settings
	_applied.clear()
	for scope in by_scope:
		_applied[scope] = _AppliedSettings.new(self, _api, scope)
		_applied[scope].follow(by_scope[scope], are_in_force)


func _relate(faction: VoidhelmFaction) -> void:
	var lists := {
		Relation.NEUTRAL: faction.neutrals, Relation.ENEMY: faction.enemies,
		Relation.FRIEND: faction.friends,
	}
	for relation: Relation in lists:
		for other: StringName in lists[relation]:
			set_relation(faction.name, other, relation)


func _is_peaceful(faction: StringName) -> bool:
	return factions.any(func(entry: VoidhelmFaction) -> bool:
		return entry and entry.name == faction and entry.is_peaceful)


func _parse_scenario() -> VhScenario:
	return _Errors.attempt(self, scenario.parse) if scenario else null


func _take_scenario(parsed: VhScenario) -> void:
	if parsed and _Errors.attempt(self, parsed.reload.bind(_api, _parsed)) != null:
		_parsed = parsed


func _reload_scenario() -> void:
	if _api:
		_take_scenario(_parse_scenario())
		for member: VoidhelmMember in _members.values():
			if member is VoidhelmPilot or member is VoidhelmStation:
				(member as VoidhelmEntity)._refit_later()


func _admit_waiting() -> void:
	if is_inside_tree():
		get_tree().call_group(VoidhelmMember._WAITING, &"_join")


# An obstacle takes in the shapes that are added under its body later.
func _watch_for_shapes() -> void:
	if not get_tree().node_added.is_connected(_on_node_added):
		get_tree().node_added.connect(_on_node_added)


func _on_node_added(node: Node) -> void:
	if VoidhelmEntity._Outline.is_shape(node):
		var obstacle := VoidhelmEntity.of(node) as VoidhelmObstacle
		if obstacle and obstacle._world == self:
			obstacle._add_shapes_later()


func _record(event: Dictionary) -> void:
	if _recording:
		_recording.write_event(event)


# As get_id(), but says what is wrong, for the node that asked.
func _require_id(asker: Node, target: Variant) -> int:
	var id := get_id(target)
	if not id:
		_Errors.report(asker, ("%s is no ship, object or squad in this world. A player's ship "
				+ "needs a pilot whose mode is Player") % _Errors.describe(target))
	return id


# Brings the world up to date with the scene, before it is written or replaced.
func _prepare_for(method: String) -> bool:
	if not is_inside_tree():
		return _Errors.report(self, "%s() needs the world in the tree" % method)
	_start()
	_admit_waiting()
	return true
