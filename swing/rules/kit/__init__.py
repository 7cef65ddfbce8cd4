"""The Quartermaster: weapons, armour, devices, vehicles, companions and their advances."""
