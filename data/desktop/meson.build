id = 'org.ponder.Workbench'
i18n = import('i18n')

i18n.merge_file(input: id + '.desktop.in', output: '@BASENAME@', type: 'desktop',
  po_dir: '../../po', install: true, install_dir: datadir / 'applications')
i18n.merge_file(input: id + '.metainfo.xml.in', output: '@BASENAME@',
  po_dir: '../../po', install: true, install_dir: datadir / 'metainfo')
install_data(id + '.svg', install_dir: datadir / 'icons/hicolor/scalable/apps')

install_data(id + '.gschema.xml', install_dir: datadir / 'glib-2.0/schemas')
gnome.compile_schemas(build_by_default: true, depend_files: id + '.gschema.xml')
gnome.post_install(glib_compile_schemas: true)
