# Tells selene that `vim` exists. Its types are checked by lua-language-server.
globals:
  vim:
    any: true
