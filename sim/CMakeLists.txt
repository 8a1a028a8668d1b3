voidhelm_library(sim
  SOURCES berths.c builds.c built_flight.c catalogue.c contacts.c damage.c events.c firing.c
          flight.c geometry.c hash.c lifetime.c neighbours.c outcome.c part_hits.c player.c
          renewal.c requests.c roster.c scrap.c script.c script_orders.c shot_ends.c shot_flight.c
          stats.c step.c support.c tree.c wrecks.c
  LINKS voidhelm)
