name: build server
ai: {note: not for players}
