extends "../support/case.gd"
## Classes, weapons and settings, as resources and as YAML.

const FLEET := """voidhelm: 1
include: [standard, parts/guns.yaml]
classes:
  raider: {extends: fighter, hull: 123, ai: {aim_error: 7}}
factions:
  blue: {friends: [green]}
  green: {}
"""
const GUNS := "weapons:\n  sting: {kind: beam, damage: 9, reload: 1, range: 500}\n"


func test_the_resources_match_the_librarys_tables() -> void:
	var settings := VoidhelmSettings.new()
	settings.pilot = "basic"
	for i in Voidhelm.setting_count():
		var setting := Voidhelm.describe_setting(i)
		if setting.type < Voidhelm.SETTING_DISTANCE:
			check_near(float(settings.get(setting.name)), setting.default_value, 1e-12, setting.name)
	for table: Array in [["weapon", VoidhelmWeapon.new()], ["class", VoidhelmShipClass.new()]]:
		for i in Voidhelm.field_count(table[0]):
			var field: String = Voidhelm.field_describe(table[0], i).name
			check(field in table[1], "a %s lacks %s" % [table[0], field])


func test_settings_show_each_pilots_row() -> void:
	var settings := VoidhelmSettings.new()
	for pilot: String in VoidhelmSettings.Pilot:
		settings.pilot = pilot.to_lower()
		for i in Voidhelm.setting_count():
			var setting: String = Voidhelm.describe_setting(i).name
			var value: Variant = Voidhelm.pilot_get_setting(pilot.to_lower(), setting)
			if value != null:
				check_near(float(settings.get(setting)), value, 1e-12, "%s for %s" % [setting, pilot])


func test_settings_keep_only_what_was_set() -> void:
	var settings := VoidhelmSettings.new()
	settings.pilot = VoidhelmSettings.Pilot.ACE
	settings.evasion = false # which is also its default
	settings.aim_error = 3
	settings.aim_error = settings.property_get_revert("aim_error")
	settings.duplicate().stance = "passive"
	await check_error(settings.set.bind("stance", "angry"), ["stance", "angry", "defensive"])
	await check_error(settings.set.bind("clearance", "wide"), ["clearance", "a number"])
	ResourceSaver.save(settings, "user://settings.tres")
	check_equal(load("user://settings.tres").get_values(), {"pilot": "ace", "evasion": false}, "what was saved")


func test_settings_inherit_and_follow_edits(arena: Arena) -> void:
	arena.world.settings = VoidhelmSettings.new()
	arena.world.settings.pilot = "veteran"
	var pilot := arena.ship(&"blue", Vector2.ZERO, {settings = VoidhelmSettings.new()})
	pilot.settings.evasion = false
	await wait(0.1)
	var api := arena.world.api
	check_equal(api.get_setting(pilot.id, "aim_error"), Voidhelm.pilot_get_setting("veteran", "aim_error"), "aim_error")
	check_equal(api.get_setting(pilot.id, "evasion"), 0.0, "evasion")
	check_near(api.get_setting(pilot.id, "close_range"), 50 * api.get_def().length_scale, 1e-6, "close_range")
	pilot.settings.evasion = null
	await wait(0.1)
	check_equal(api.get_setting(pilot.id, "evasion"), 1.0, "evasion, once it inherits")
	arena.world.settings.pilot = null
	await wait(0.1)
	check_equal(api.get_setting(pilot.id, "pilot"), float(VoidhelmSettings.new().pilot), "the pilot that nothing sets")


func test_an_edited_class_changes_its_ships(arena: Arena) -> void:
	var ship_class := VoidhelmShipClass.new()
	ship_class.max_speed = 40 * arena.unit
	var pilot := arena.ship(&"blue", Vector2.ZERO, {ship_class = ship_class})
	pilot.move_to(arena.at(Vector2(9000, 0)))
	await wait(6)
	check_near(pilot.body.linear_velocity.length() / arena.unit, 40, 1, "its speed")
	ship_class.max_speed = 70 * arena.unit
	await wait(6)
	check_near(pilot.body.linear_velocity.length() / arena.unit, 70, 1, "its speed after the edit")
	ship_class.settings = VoidhelmSettings.new()
	await wait(0.1)
	ship_class.settings.aim_error = 9
	await wait(0.1)
	check_equal(arena.world.api.get_setting(pilot.id, "aim_error"), 9.0, "its class's aim_error")


func test_versus_and_tags_change_the_damage(arena: Arena) -> void:
	var armoured := VoidhelmShipClass.new()
	armoured.tags = ["armoured"]
	var weapon := VoidhelmWeapon.new()
	weapon.versus = {"armoured": 0.2}
	arena.ship(&"blue", Vector2.ZERO, {guns = 1, weapon = weapon})
	var target := arena.ship(&"red", Vector2(60, 0), {mode = VoidhelmPilot.Mode.PLAYER, ship_class = armoured})
	await until(func() -> bool: return target.hull < armoured.hull, 20)
	check_near(armoured.hull - target.hull, 0.2 * weapon.damage, 1e-9, "the first hit")


func test_yaml_gives_classes_weapons_factions_and_settings(arena: Arena) -> void:
	write_file("res://yaml/parts/guns.yaml", GUNS)
	arena.world.scenario = load(write_file("res://yaml/fleet.yaml", FLEET))
	var raider := arena.ship(&"blue", Vector2.ZERO, {class_from_file = &"raider"})
	var target := arena.ship(&"red", Vector2(10, 5), {mode = VoidhelmPilot.Mode.PLAYER})
	var damaged := record(target.damaged)
	check(await until(func() -> bool: return not damaged.is_empty(), 30), "the class's own guns hit nothing")
	check_equal(raider.get_max_hull(), 123.0, "the hull")
	check_equal(arena.world.api.get_setting(raider.id, "aim_error"), 7.0, "aim_error")
	check_equal(arena.world.get_relation(&"blue", &"green"), VoidhelmWorld.Relation.FRIEND, "the relation")
	check(arena.world.api.find("weapon", "sting") != 0, "the included weapon is missing")
	check_equal(ResourceLoader.get_dependencies("res://yaml/fleet.yaml"), PackedStringArray(["res://yaml/parts/guns.yaml"]), "the includes")
	await check_error(func() -> void:
		arena.ship(&"blue", Vector2(0, 90), {class_from_file = &"raidr"})
		await wait(0.1), ["raidr"])


func test_a_mistake_in_yaml_names_its_file_and_line() -> void:
	write_file("res://bad/parts/guns.yaml", GUNS.replace("damage", "damag"))
	var scenario: VoidhelmScenario = load(write_file("res://bad/fleet.yaml", FLEET))
	await check_error(func() -> void: check(scenario.parse() == null, "it was read"), ["res://bad/parts/guns.yaml:2:", "damage"])


func test_other_yaml_is_left_to_other_loaders() -> void:
	check(not ResourceLoader.exists("res://private.yaml"), "it is taken for a scenario")
	check(ResourceLoader.exists("res://fleet.yaml"), "a scenario is not taken")


func test_yaml_may_be_in_utf16() -> void:
	FileAccess.open("user://wide.yaml", FileAccess.WRITE).store_buffer(
			PackedByteArray([0xFF, 0xFE]) + "voidhelm: 1\nname: Étoile\n".to_utf16_buffer())
	check_equal(load("user://wide.yaml").parse().describe().name, "Étoile", "its name")
