"""Pictures, sounds and translations, made by the programs in tools/."""
