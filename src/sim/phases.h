/* What the simulator's files offer each other, in the order of a step (see step.c). */
#ifndef VOIDHELM_SIM_PHASES_H
#define VOIDHELM_SIM_PHASES_H

#include "support.h"

/* lifetime.c. The first returns null if the definition has no fault. */
const char *vhs_fault_of_rules(const vh_sim *sim, const vh_sim_def *def);
void vhs_read_host(vh_sim *sim); /* takes the hooks, scales and axes of the world */
void vhs_free_arrays(vh_sim *sim);

/* catalogue.c. Each returns false for want of memory. */
bool vhs_list(vh_sim *sim, uint32_t kind); /* into `ids` */
bool vhs_read_catalogue(vh_sim *sim);

/* roster.c. A casting is what the world's definition of a ship or an object makes of it here. */
typedef struct sim_casting {
    uint32_t flags, ship_class; /* as in sim_role */
    uint32_t object_kind, ports;
    vh_id faction, tallied_class;
    uint64_t tag;
    double radius, half_length;
    bool has_host_helm;
} sim_casting;

sim_casting vhs_cast(const vh_sim *sim, vh_id id);
void vhs_assign(vh_sim *sim, uint32_t body, const sim_casting *casting);
bool vhs_make_room_to_fight(vh_sim *sim);
vh_status vhs_follow_world(vh_sim *sim, const char *call);
void vhs_arrive(vh_sim *sim, uint32_t ship, vh_id host); /* docked with `host`, or 0 */
void vhs_forget(vh_sim *sim, uint32_t body, bool destroyed);

/* script.c */
void vhs_add_cue(vh_sim *sim, sim_cue cue);
vh_status vhs_play_script(vh_sim *sim);

/* script_orders.c. The first adds the cue's orders to the script, or on a refusal adds nothing. */
vh_status vhs_keep_orders(vh_sim *sim, const char *call, sim_cue *cue, const vh_order *orders,
                          uint32_t size);
vh_status vhs_give_orders(vh_sim *sim, const sim_cue *cue);

/* renewal.c */
vh_id vhs_heir_of(const vh_sim *sim, vh_id id); /* the id itself, unless that ship returns */
void vhs_add_heir(vh_sim *sim, uint32_t ship);
void vhs_return(vh_sim *sim, const sim_cue *cue, uint32_t ship);
void vhs_regrow(vh_sim *sim);

/* requests.c */
void vhs_answer(vh_sim *sim, const vh_event *request);

/* berths.c. The first makes the ship's berth agree with the world, and returns false for want of
 * memory. One that did not fly in is first moved out of its host. */
bool vhs_follow_berth(vh_sim *sim, uint32_t ship, bool flew_in);
void vhs_bring_alongside(vh_sim *sim, uint32_t ship, uint32_t host);
void vhs_release_berth(vh_sim *sim, uint32_t ship);
void vhs_hold_docked(vh_sim *sim);
void vhs_serve_docked(vh_sim *sim);

/* wrecks.c. Each changes only the world, which the roster must then follow. */
void vhs_leave_wreck(vh_sim *sim, uint32_t ship);
void vhs_wreck_station(vh_sim *sim, uint32_t station);
void vhs_clear_wrecks(vh_sim *sim);

/* player.c */
void vhs_check_pulls(vh_sim *sim);

/* firing.c */
void vhs_fire_triggers(vh_sim *sim);
void vhs_announce_shots(vh_sim *sim, uint32_t first);

/* movement.c */
void vhs_move(vh_sim *sim);

/* shot_flight.c */
void vhs_trace_shots(vh_sim *sim);

/* shot_ends.c */
void vhs_end_shots(vh_sim *sim);
void vhs_publish_guided_shots(vh_sim *sim);

/* contacts.c */
void vhs_collide(vh_sim *sim);

/* damage.c */
typedef struct sim_blow {
    sim_source source;
    uint64_t shot;
    double damage;
    vh_vec3 position, direction;
    vh_vec3 offset; /* from the victim's centre, toward the parts that suffer */
} sim_blow;

sim_source vhs_source_of(const vh_sim *sim, uint32_t body);
void vhs_hit(vh_sim *sim, uint32_t victim, const sim_blow *blow);
void vhs_report_hits(vh_sim *sim); /* must follow a run of the former */
void vhs_ram(vh_sim *sim, const vh_event *request);
void vhs_dent(vh_sim *sim, uint32_t victim, uint32_t other, double damage);
void vhs_doom_body(vh_sim *sim, uint32_t body, vh_id by, uint32_t faction);
void vhs_watch_condition(vh_sim *sim, uint32_t body);
void vhs_regain_shields(vh_sim *sim);
void vhs_settle_damage(vh_sim *sim);

/* events.c. The first two return an event to fill in, or null if it is not to be queued. */
vh_sim_event *vhs_emit(vh_sim *sim, uint32_t report, uint32_t kind, uint32_t body);
vh_sim_event *vhs_emit_for_shot(vh_sim *sim, uint32_t kind, const sim_shot *shot);
void vhs_hear_world(vh_sim *sim);

/* stats.c. The tally of a faction and a class, a weapon or neither, made if need be; SIM_NONE for
 * want of memory. */
uint32_t vhs_tally(vh_sim *sim, vh_id faction, vh_id ship_class, vh_id weapon);

/* outcome.c */
bool vhs_has_reached(const vh_sim *sim, double time);
bool vhs_awaits_target(const vh_sim_def *def);
void vhs_note_sides(vh_sim *sim);
void vhs_judge(vh_sim *sim);

#endif
