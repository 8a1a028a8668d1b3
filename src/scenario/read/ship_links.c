/* Reads a ship's `docked`, `carrier` and `blacklisted_by`. That waits until every body is known,
 * since they may name a later one. */
#include "scenario/read/reader.h"

bool vhr_has_ports(const vh_scenario *scenario, uint32_t body)
{
    const vhr_ship *entry = vhr_entry_of_body(scenario, body);
    if (entry)
        return scenario->classes.items[entry->ship_class].def.ports > 0;
    const vh_object_def *def = &scenario->objects.items[body].def;
    if (def->ports >= 0)
        return def->ports > 0;
    return def->kind == VH_OBJECT_STATION || def->kind == VH_OBJECT_PLANET ||
           def->kind == VH_OBJECT_WRECK;
}

static bool read_host(vhr_reader *reader, const vhr_node *mapping, const char *key,
                      const vhr_ship *entry, vhr_link *link)
{
    const vhr_node *name = vhr_lookup(mapping, key);
    *link = (vhr_link){.place = name ? name->place : mapping->place, .body = VHR_NONE};
    if (!name)
        return true;
    if (!vhr_read_body(reader, name, key, &link->body))
        return false;
    if (vhr_entry_of_body(reader->scenario, link->body) == entry)
        return VHR_MISTAKE(reader->fault, name->place, "`%s` cannot name the ship itself", key);
    if (!vhr_has_ports(reader->scenario, link->body))
        return VHR_MISTAKE(reader->fault, name->place,
                           "`%s` must name something with ports, and `%.80s` has none", key,
                           name->text);
    return true;
}

static bool check_host_is_there(vhr_reader *reader, const vhr_ship *entry)
{
    if (entry->docked.body == VHR_NONE)
        return true;
    const vhr_ship *host = vhr_entry_of_body(reader->scenario, entry->docked.body);
    if (host && host->arrives > entry->arrives)
        return VHR_MISTAKE(reader->fault, entry->docked.place,
                           "`%.80s` arrives later than the ship that is docked with it; give both "
                           "the same `arrives`",
                           host->name);
    return true;
}

static bool read_blacklists(vhr_reader *reader, const vhr_node *list, vhr_span *factions)
{
    *factions = (vhr_span){reader->scenario->blacklists.count, vhr_item_count(list)};
    if (factions->count > VH_MAX_FACTIONS)
        return VHR_TOO_MUCH(reader->fault, list->place, "more than %d factions in `blacklisted_by`",
                            VH_MAX_FACTIONS);
    for (uint32_t i = 0; i < factions->count; i++) {
        uint32_t faction = 0;
        if (!vhr_find_definition(reader, vhr_item_at(list, i), "blacklisted_by", VHR_FACTION,
                                 &faction))
            return false;
        if (!VHR_APPEND(reader->scenario->blacklists, faction))
            return VHR_NO_MEMORY(reader->fault);
    }
    return true;
}

bool vhr_read_ship_links(vhr_reader *reader)
{
    for (uint32_t i = 0; i < reader->ship_entries.count; i++) {
        vhr_ship *entry = &reader->scenario->ships.items[i];
        const vhr_node *mapping = reader->ship_entries.items[i];
        if (!read_host(reader, mapping, "docked", entry, &entry->docked) ||
            !read_host(reader, mapping, "carrier", entry, &entry->carrier) ||
            !check_host_is_there(reader, entry) ||
            !read_blacklists(reader, vhr_lookup(mapping, "blacklisted_by"), &entry->blacklists))
            return false;
    }
    return true;
}
