# Prints the chosen keys of the JSON object on stdin. "key?" prints only whether the key is there.
import json
import sys

value = json.load(sys.stdin)
for key in sys.argv[1:]:
    print(key, key[:-1] in value if key.endswith("?") else json.dumps(value[key]))
