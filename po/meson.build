# `ninja ponder-pot` extracts the strings. Name each translation in LINGUAS.
import('i18n').gettext('ponder', preset: 'glib', args: ['--add-location=file', '--no-wrap'])
