# cmake -DOUTPUT=file -DINPUTS=a|b|c -P Fingerprint.cmake writes one hash of the inputs' contents.
string(REPLACE "|" ";" inputs "${INPUTS}")
foreach(input IN LISTS inputs)
  file(SHA1 "${input}" hash)
  string(APPEND hashes "${hash}")
endforeach()
string(SHA1 hash "${hashes}")
file(WRITE "${OUTPUT}" "${hash}")
