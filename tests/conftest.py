import os

os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ["LANGUAGE"] = "en"
if os.name == "nt":  # The offscreen platform does not know where Windows keeps its fonts.
    os.environ.setdefault("QT_QPA_FONTDIR", os.path.expandvars(r"%WINDIR%\Fonts"))
# No test listens beyond this computer, or really keeps it awake.
os.environ["RENTZ_LISTEN"] = "127.0.0.1:0"
os.environ["WAKEPY_FAKE_SUCCESS"] = "yes"
