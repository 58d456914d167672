common_sources += files('description.c', 'names.c', 'steps.c', 'text.c')
foreach name : ['cook.txt', 'forecaster.txt', 'lawyer.txt', 'storyteller.txt', 'labelled.tsv']
  examples += 'authors' / name
endforeach
